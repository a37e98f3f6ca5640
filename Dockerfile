FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    DATABASE_PATH=/data/blackjack.db \
    MPLCONFIGDIR=/tmp/matplotlib \
    METRICS_PORT=9090

WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY docs/verify.html docs/
COPY bot bot
COPY handlers handlers
COPY storage storage
RUN pip install --no-cache-dir . \
    && useradd --uid 10001 --no-log-init blackjack \
    && install -d -o blackjack -g blackjack -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['METRICS_PORT']}/health\")"]
ENTRYPOINT ["blackjack-bot"]
CMD ["run"]

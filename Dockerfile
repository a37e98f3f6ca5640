FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    DATABASE_PATH=/data/blackjack.db \
    MPLCONFIGDIR=/tmp/matplotlib \
    METRICS_PORT=9090

WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY deploy/requirements.txt deploy/
COPY docs/verify.html docs/
COPY bot bot
COPY handlers handlers
COPY storage storage
RUN pip install --no-cache-dir --constraint deploy/requirements.txt . \
    && useradd --uid 10001 --no-log-init blackjack \
    && install -d -o blackjack -g blackjack -m 700 /data

USER 10001
WORKDIR /data
# `docker run --env-file` leaves quotes in a value, so only the port's digits are taken.
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$(echo $METRICS_PORT | tr -cd 0-9)/health')"
ENTRYPOINT ["blackjack-bot"]
CMD ["run"]

"""Practice: quizzes, and what each player has yet to learn."""

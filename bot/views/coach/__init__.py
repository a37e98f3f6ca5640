"""What the coach says: explanations, questions, lessons and terms."""

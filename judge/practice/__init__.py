"""The use cases: submitting, importing, reviewing and sitting exams."""

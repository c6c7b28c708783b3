"""History, review, exams, and importing one's solutions."""

"""The app's assets and a corpus in, something that a teacher can hand out."""

"""One function for each view: from a corpus and its settings to typed, drawable data."""

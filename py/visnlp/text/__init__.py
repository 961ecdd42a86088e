"""From raw text to cleaned tokens: sentences, words, tags and the cleaning steps."""

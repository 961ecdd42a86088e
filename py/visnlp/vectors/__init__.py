"""From tokens to numbers: n-grams, counts, encoders and similarity."""

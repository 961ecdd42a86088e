"""The command line and the site builder. The browser's wheel leaves this out."""

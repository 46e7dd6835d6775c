"""Every word of the language, each defined once. A word that is a class registers itself."""

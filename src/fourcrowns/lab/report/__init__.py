"""A simulation as one self-contained web page. Needs the `lab` extra."""

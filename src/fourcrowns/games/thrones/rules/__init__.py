"""The rules, over plain integers. Each phase and mechanism has a file."""

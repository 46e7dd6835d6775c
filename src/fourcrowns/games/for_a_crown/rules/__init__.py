"""The rules, in integers. Compiled."""

"""Reads, checks and writes players' deck lists."""

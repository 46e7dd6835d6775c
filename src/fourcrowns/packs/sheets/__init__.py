"""Packs as spreadsheets. The sheets and columns follow from a pack's model."""

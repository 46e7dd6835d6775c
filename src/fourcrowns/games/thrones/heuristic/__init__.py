"""The easy and normal players."""

"""A game's pieces as a PDF, as images, or for Tabletop Simulator. Needs the `print` extra."""

"""Fits the weights that SQL scores pairs with."""

"""This package puts the rules into words."""

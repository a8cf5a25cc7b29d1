"""Positions with all cards shown, in which one move alone takes the most tricks."""

"""Compiles tabletop game rules from YAML into a site, a handbook and exports."""

__version__ = "0.1.0"

"""Builds the static site. docs/site.md describes what it makes."""

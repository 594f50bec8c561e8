"""The command line: it parses, calls `Library`, and renders."""

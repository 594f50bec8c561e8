"""The library: the gate, proposals, history, publishing, import, sync and memory. Prints nothing."""

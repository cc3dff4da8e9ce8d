"""Each operation, written once. The front ends call these, and only parse and print."""

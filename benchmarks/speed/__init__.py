"""`make bench`: real games over loopback with pacing off. docs/performance.md gives the method."""

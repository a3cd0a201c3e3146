"""Instruments that measure the compiled module in a real Envoy. docs/performance.md gives the method."""

"""Fair play: detectors, reports and cases."""

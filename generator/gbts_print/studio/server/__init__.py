"""Answers a browser on this computer, and nothing else."""

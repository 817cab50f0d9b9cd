"""YAML as designers type it → a tree in which every value knows its place."""

"""Documents and a Look → a web page, an e-book or plain text."""

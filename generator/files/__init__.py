"""Users' files: reading them within limits, and replacing them whole."""

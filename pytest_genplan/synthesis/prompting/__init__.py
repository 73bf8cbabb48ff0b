"""The way to and from the model: templates, chats, and what is cut out of answers."""

"""The chat page: its routes, the files that it is made of, and the chats that it saves.

It acts through `Person` and `Group`, as a test does.
"""

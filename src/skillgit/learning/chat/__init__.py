"""What the user is told in a host's chat, and what they decide there."""

"""What both ends share: cards, rules, actions, views and messages."""


## cards

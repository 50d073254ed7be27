
## box

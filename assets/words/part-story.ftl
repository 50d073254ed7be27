
## story

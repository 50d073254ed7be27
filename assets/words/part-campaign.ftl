
## campaign

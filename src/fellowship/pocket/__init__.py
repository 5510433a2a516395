"""What hosts the application in a browser, with no server. `shell/` is its JavaScript half."""

package templates

// Font returns a file of the folder fonts. In a browser the front end sets it, and fetches each when it is first needed.
var Font func(name string) ([]byte, error)

package facts

// Failed gives the program's failure, and whether there is one.
// Unlike c.Board and the other fields of the failure, it is safe after a pass.
func (c Check) Failed() (failure Failure, ok bool) {
	if c.Failure == nil {
		return Failure{}, false
	}
	return *c.Failure, true
}

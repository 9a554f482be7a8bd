package project

// ForgetPrograms drops what the tree was told of the programs' own texts, after one of them has changed.
// Nothing else may be using the tree.
func (t *Tree) ForgetPrograms() {
	t.options.Clear()
	t.written.Clear()
	t.validity.Clear()
	t.uses.byPath = nil
}

package engine

// fileSets joins paths into sets. Each points to another of its set, and the one at the end of that chain stands for it.
type fileSets map[string]string

func (s fileSets) leader(path string) string {
	for s[path] != "" {
		path = s[path]
	}
	return path
}

func (s fileSets) join(paths []string) {
	for _, path := range paths {
		first, other := s.leader(paths[0]), s.leader(path)
		if first != other {
			s[other] = first
		}
	}
}

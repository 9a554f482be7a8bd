package fixers

import (
	"errors"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// holder returns the literal or the call that an intent takes an entry from or adds one to, or nil.
func (i intent) holder() *model.Node {
	if i.removes != nil {
		return i.removes.Parent
	}
	return i.addsTo
}

// editHolders removes and adds entries, all those of one holder at once.
func editHolders(intents []intent) (edits []source.Edit, err error) {
	var holders []*model.Node
	isListed := map[*model.Node]bool{}
	isRemoved := map[*model.Node]bool{}
	added := map[*model.Node][]string{}
	for _, intent := range intents {
		holder := intent.holder()
		if holder != nil && !isListed[holder] {
			isListed[holder] = true
			holders = append(holders, holder)
		}
		switch {
		case intent.removes != nil:
			isRemoved[intent.removes] = true
		// Several resources may take one literal, and each ask for the same entry.
		case intent.addsTo != nil && !slices.Contains(added[holder], intent.text[0].Text):
			added[holder] = append(added[holder], intent.text[0].Text)
		}
	}
	for _, holder := range holders {
		more, err := editHolder(holder, isRemoved, added[holder])
		if err != nil {
			return nil, err
		}
		edits = append(edits, more...)
	}
	return edits, nil
}

func editHolder(holder *model.Node, isRemoved map[*model.Node]bool, added []string) (edits []source.Edit, err error) {
	w := writerOf(holder.File)
	var removed []*model.Node
	remaining := *holder
	remaining.Items = nil
	for _, item := range holder.Items {
		if isRemoved[item] {
			removed = append(removed, item)
		} else {
			remaining.Items = append(remaining.Items, item)
		}
	}
	if removed != nil {
		edits = w.RemoveEntries(holder, removed)
	}
	switch {
	case added == nil:
		return edits, nil
	case remaining.Items == nil:
		return nil, errors.New("no entry is left to put the new one beside")
	}
	return append(edits, w.AppendEntries(&remaining, added)...), nil
}

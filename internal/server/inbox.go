package server

import (
	"bufio"
	"context"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// inboxSize is how many messages may wait before the client has to.
const inboxSize = 1024

// inbox reads ahead of the main loop, so that a later message can stop the work on an earlier one.
type inbox struct {
	letters chan letter

	lock     sync.Mutex
	requests map[jsonrpc2.ID]context.CancelFunc
	// stopJudging ends the judging that no request is waiting for.
	stopJudging context.CancelFunc
}

// letter is a message, or why it could not be decoded. Its context ends if the client cancels it.
type letter struct {
	ctx     context.Context
	message jsonrpc2.Message
	err     error
}

// outdating are the messages after which what is being judged is of no use.
var outdating = map[string]bool{
	protocol.MethodTextDocumentDidChange: true,
	protocol.MethodShutdown:              true,
	protocol.MethodExit:                  true,
}

func newInbox() *inbox {
	return &inbox{letters: make(chan letter, inboxSize), requests: map[jsonrpc2.ID]context.CancelFunc{}, stopJudging: func() {}}
}

// fill reads until the input ends.
func (b *inbox) fill(in io.Reader) {
	defer close(b.letters)
	buffered := bufio.NewReader(in)
	for {
		body, err := readFrame(buffered)
		if err != nil {
			return
		}
		message, err := jsonrpc2.DecodeMessage(body)
		b.letters <- letter{b.admit(message), message, err}
	}
}

// admit stops the work that a message makes needless, and returns the context of its own.
func (b *inbox) admit(message jsonrpc2.Message) context.Context {
	b.lock.Lock()
	defer b.lock.Unlock()
	request, ok := message.(jsonrpc2.RequestMessage)
	if ok {
		if outdating[request.Method()] {
			b.stopJudging()
		}
		if request.Method() == protocol.MethodCancelRequest {
			b.cancel(request.Params())
		}
	}
	call, ok := message.(*jsonrpc2.Call)
	if !ok {
		return context.Background()
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.requests[call.ID()] = cancel
	return ctx
}

func (b *inbox) cancel(raw jsonrpc2.RawMessage) {
	var params protocol.CancelParams
	_ = protocol.Unmarshal(raw, &params) // what names no request cancels none
	var cancel context.CancelFunc
	switch id := params.ID.(type) {
	case protocol.Integer:
		cancel = b.requests[jsonrpc2.NewNumberID(int64(id))]
	case protocol.String:
		cancel = b.requests[jsonrpc2.NewStringID(string(id))]
	}
	if cancel != nil {
		cancel()
	}
}

// answered forgets a request.
func (b *inbox) answered(id jsonrpc2.ID) {
	b.lock.Lock()
	defer b.lock.Unlock()
	delete(b.requests, id)
}

// untilOutdated returns a context that ends with the next outdating message.
func (b *inbox) untilOutdated() context.Context {
	b.lock.Lock()
	defer b.lock.Unlock()
	ctx, cancel := context.WithCancel(context.Background())
	b.stopJudging = cancel
	return ctx
}

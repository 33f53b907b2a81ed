package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"saloon/internal/room"
	"saloon/internal/wire"
)

const (
	// replyPatience is how long a request may take.
	replyPatience = 10 * time.Second
	// largestReply is far above any snapshot or record, and keeps a false host from filling the memory.
	largestReply = 1 << 20
)

// web follows no redirect, so that a token goes only where the link says.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// line makes one person's requests to one table.
type line struct {
	link  Link
	token room.Token
}

// open returns the body of a good answer. The table's own refusals are a [room.Refusal].
func (l line) open(ctx context.Context, method, verb string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, l.link.api(verb), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if l.token != "" {
		request.Header.Set("Authorization", "Bearer "+string(l.token))
	}
	response, err := web.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer func() { _ = response.Body.Close() }()
	var reply wire.Reply
	if json.NewDecoder(io.LimitReader(response.Body, largestReply)).Decode(&reply) == nil && reply.Reason != "" {
		return nil, reply.Reason
	}
	return nil, fmt.Errorf("HTTP %d", response.StatusCode)
}

func (l line) fetch(ctx context.Context, method, verb string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, replyPatience)
	defer cancel()
	answer, err := l.open(ctx, method, verb, body)
	if err != nil {
		return nil, err
	}
	defer func() { _ = answer.Close() }()
	return io.ReadAll(io.LimitReader(answer, largestReply))
}

func (l line) post(ctx context.Context, verb string, request any) (reply wire.Reply, err error) {
	body, err := json.Marshal(request)
	if err == nil {
		body, err = l.fetch(ctx, http.MethodPost, verb, body)
	}
	if err == nil {
		err = json.Unmarshal(body, &reply)
	}
	return reply, err
}

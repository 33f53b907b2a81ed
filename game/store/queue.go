package store

import "sync"

// queue runs jobs one after another, on a goroutine that lives only while there are some.
type queue struct {
	mu   sync.Mutex
	jobs []func()
	busy bool
}

func (q *queue) add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if !q.busy {
		q.busy = true
		go q.run()
	}
}

func (q *queue) run() {
	for jobs := q.take(); len(jobs) > 0; jobs = q.take() {
		for _, job := range jobs {
			job()
		}
	}
}

func (q *queue) take() []func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs := q.jobs
	q.jobs, q.busy = nil, len(jobs) > 0
	return jobs
}

// wait returns when the jobs added so far are done.
func (q *queue) wait() {
	q.mu.Lock()
	busy := q.busy
	q.mu.Unlock()
	if busy {
		done := make(chan struct{})
		q.add(func() { close(done) })
		<-done
	}
}

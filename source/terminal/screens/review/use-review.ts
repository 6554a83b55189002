import {useEffect, useState} from 'react';
import type {Review, Reviewer} from '../../../analysis/review/reviewer.ts';
import {useTerminal} from '../../device/context.ts';

/** The review as far as it has got, which goes on being worked out until it is stopped. */
export function useReview(reviewer: Reviewer, isStopped: boolean): Review {
	const {holdKeys} = useTerminal();
	const [review, setReview] = useState(reviewer.review);
	useEffect(() => {
		if (isStopped) return undefined;
		const stop = new AbortController();
		const follow = (): void => setReview(reviewer.review);
		const work = reviewer.run(stop.signal, follow).then(follow);
		// Only a failure is handed on, for the host to report as it does any crash.
		work.catch(() => holdKeys(work));
		return () => stop.abort();
	}, [reviewer, isStopped, holdKeys]);
	return review;
}

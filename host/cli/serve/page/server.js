// Asks the server. Every question ends in an answer or a failure, unless it is dropped.

/**
 * @typedef {object} Handlers
 * @property {(answer: any) => void} onAnswer
 * @property {(reason: string) => void} onFailure
 */

/** The server gives a request five seconds, and may have to finish others first. */
const PATIENCE_MILLISECONDS = 20000;

const NO_ANSWER = 'The server does not answer. Is polya still running?';

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortController} request
 * @returns {Promise<{answer?: unknown, failure?: string}>}
 */
async function post(route, body, request)
{
    const timer = setTimeout(() => request.abort(), PATIENCE_MILLISECONDS);
    try {
        const response = await fetch(route, {method : 'POST', body, signal : request.signal});
        return response.ok ? {answer : await response.json()} : {failure : await response.text()};
    } catch {
        return {failure : NO_ANSWER};
    } finally {
        clearTimeout(timer);
    }
}

/** Has one question open at most. A question that is dropped calls none of its handlers. */
export class Asker
{
    constructor()
    {
        /** @type {?AbortController} */
        this.open = null;
    }

    drop()
    {
        if (this.open)
            this.open.abort();
        this.open = null;
    }

    /**
     * @param {'check' | 'rating' | 'replacement'} route
     * @param {string} text
     * @param {Handlers} handlers
     */
    async ask(route, text, handlers)
    {
        this.drop();
        const request = this.open = new AbortController();
        const {answer, failure} = await post(route, text, request);
        if (this.open !== request)
            return;
        this.open = null;
        if (failure === undefined)
            handlers.onAnswer(answer);
        else
            handlers.onFailure(failure);
    }
}

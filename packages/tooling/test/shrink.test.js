// The steps that make the one-file script smaller mustn't change what it does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { plainFields } from '../src/plain-fields.ts';

test('a private member never takes the name of a public one, declared or not', () => {
  const script = `class A{e;#t;#s=2;s(){return this.#e}get#e(){return this.#t+this.#s}constructor(){this.t=10,this.e=20,this.#t=1}}
    const a=new A;[a.t,a.e,a.s()].join()`;
  const plain = plainFields(script);
  assert.deepEqual([plain.includes('#'), runInNewContext(plain)], [false, '10,20,3']);
});

test('a class that extends another, as an element does, keeps its members private', () => {
  const script = 'class A extends Object{#t;get t(){return this.#t}}';
  assert.equal(plainFields(script), script);
});

#!/usr/bin/env node
console.log('gridwright');
